import argparse
import io
import sys


def run_command(module, *arguments, typed=b""):
    """Runs a command's module in this process, with `typed` as its standard input."""
    parser = argparse.ArgumentParser()
    module.configure(parser)
    real, sys.stdin = sys.stdin, io.TextIOWrapper(io.BytesIO(typed))
    try:
        return module.run(parser.parse_args([str(argument) for argument in arguments]))
    finally:
        sys.stdin = real
