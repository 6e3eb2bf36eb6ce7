"""What `kwic eval` and `kwic train` read, run and write."""
