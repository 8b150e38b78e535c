"""The back office: all that only reads or administers. A running table never imports it."""
