"""The pool owner's tools: setting it up, reading its status, auditing it and repairing it."""
