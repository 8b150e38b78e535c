"""What stops play and what a supervisor does about it: alarms, holds, checks and actions."""
