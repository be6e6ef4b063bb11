"""The workbench's subcommands."""
