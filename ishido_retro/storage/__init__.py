"""Everything that is kept: in a folder, or in a browser's localStorage."""
