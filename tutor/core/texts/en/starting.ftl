# Opening JupyterLab
cli-starting = Starting JupyterLab, with your notebooks in { $folder }
cli-address = The tutor is ready. Open this address in your browser:
cli-how-to-stop = Leave this window open while you play. To stop, press Ctrl+C here.
cli-bad-port = A port is a number from 0 to 65535, not { $port }.

# The command line's help and errors
cli-usage = usage:
cli-arguments = arguments:
cli-options = options:
cli-help = show this help
cli-placeholder = { $name }
cli-missing = This command also needs { $names }.
    { $usage }
cli-needs-value = { $option } needs a value after it.
cli-takes-no-value = { $option } takes no value.
cli-not-a-command = “{ $name }” is not a command. “tabletop-tutor --help” lists them.
cli-unreadable = The command line cannot be read: { $cause }

or-tools-unavailable = This needs the solver library OR-Tools, which could not be loaded ({ $cause }). Install it with “pip install ortools” in the tutor’s environment, or start the tutor with “python3 run.py”. Then restart the kernel, if you are in a notebook.
or-tools-missing = This needs the full install of the tutor, with the solver library OR-Tools, which cannot run in a browser. Install the tutor on a computer, or use it on Binder.
game-not-installed = This game needs the library { $library }, which is not installed here.
