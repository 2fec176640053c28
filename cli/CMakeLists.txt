# The `wend` program.
