import sys

from ishido_retro.cli import main

if __name__ == "__main__":
    sys.exit(main())
