"""The built-in models, a file or folder for each dialect. They use only what a plugin can use."""
