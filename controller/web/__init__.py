"""The screens: a web server in a process of its own, fed the public view by `feed`."""
