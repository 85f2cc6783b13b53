"""Each machine as data: one file here, and one folder of art in tools/art."""
