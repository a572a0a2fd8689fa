"""What keeps the box running: tasks and their threads, the daemon, and the watchdog."""
