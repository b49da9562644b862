"""The `fantan` command."""

import argparse
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib.metadata import version
from ipaddress import IPv4Address
from pathlib import Path

from fantan import FanTanError
from fantan.launch.lessons import default_folder
from fantan.launch.serve import host, serve
from fantan.launch.settings import APP_START, LAB_START

HIGHEST_PORT = 65535


def main(arguments: Sequence[str] | None = None) -> int:
    defaults = argparse.Namespace(dir=default_folder(), port=None, no_browser=False)
    parser = _parser()
    options = parser.parse_args(arguments, defaults)
    if options.command == "site" and options.address and not options.serve:
        parser.error("--address goes with --serve")
    try:
        return _run(options)
    except FanTanError as error:
        print(f"fantan: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def _run(options: argparse.Namespace) -> int:
    match options.command:
        case "doctor":
            from fantan.launch.doctor import examine

            return 0 if examine(options.dir) else 1
        case "new":
            _new(" ".join(options.title))
        case "site":
            _site(options)
        case "host":
            host(options.dir, options.server)
        case _:
            page = APP_START if options.command == "app" else LAB_START
            serve(options.dir, page, port=options.port, browser=not options.no_browser)
    return 0


def _new(title: str) -> None:
    from fantan.launch.new_lesson import new_lesson

    path = new_lesson(title)
    print(f"Your lesson is {path}. To write it, run:\n")
    print(f'    "{sys.executable}" -m jupyterlab "{path}"\n')
    print("It is on the map from the next start of fantan. `fantan doctor` checks it.")


def _site(options: argparse.Namespace) -> None:
    from fantan.launch.room import room_address, serve_site
    from fantan.launch.site import build_site, is_built

    if not options.serve:
        build_site(options.site, pyodide=options.pyodide)
        print("Put that folder on any web host, or add --serve to offer it to your own network.")
        return
    if options.pyodide or not is_built(options.site):  # building needs the internet
        build_site(options.site, pyodide=options.pyodide)
    serve_site(options.site, options.address or room_address(), options.port)


def _parser() -> argparse.ArgumentParser:
    # With no defaults of their own, these mean the same before a command as after it.
    folder = argparse.ArgumentParser(add_help=False, argument_default=argparse.SUPPRESS)
    folder.add_argument(
        "--dir", type=_folder, help="the lessons' folder (default: ~/fantan-lessons)"
    )
    port = argparse.ArgumentParser(add_help=False, argument_default=argparse.SUPPRESS)
    port.add_argument("--port", type=_port, metavar="N", help="default: 8777 or the next free")
    server = argparse.ArgumentParser(
        add_help=False, parents=[port], argument_default=argparse.SUPPRESS
    )
    server.add_argument("--no-browser", action="store_true", help="only print the address")

    parser = argparse.ArgumentParser(
        prog="fantan",
        description="Learn the card game Fan Tan. With no command, opens the course in JupyterLab.",
        parents=[folder, server],
    )
    parser.add_argument("--version", action="version", version=f"fantan {version('fantan')}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    commands.add_parser("app", parents=[folder, server], help="open the course as plain pages")
    site = commands.add_parser("site", parents=[port], help="build a static site, or serve it")
    site.add_argument(
        "site",
        type=_folder,
        nargs="?",
        default="~/fantan-site",
        metavar="DIR",
        help="a new or empty folder, or an old site (default: %(default)s)",
    )
    site.add_argument(
        "--serve", action="store_true", help="offer it to the local network, built first if need be"
    )
    site.add_argument(
        "--address", type=_address, help="this computer's address on that network (default: found)"
    )
    site.add_argument(
        "--pyodide", metavar="SOURCE", help="a folder, archive or address to take Pyodide from"
    )
    new = commands.add_parser("new", help="start a lesson of your own from the template")
    new.add_argument("title", nargs="+", metavar="TITLE", help='such as "Long suits"')
    commands.add_parser("doctor", parents=[folder], help="check the set-up, and say what to mend")
    hosting = commands.add_parser(
        "host", parents=[folder], help="put the course in Binder's or JupyterHub's server"
    )
    hosting.add_argument("server", nargs="+", metavar="SERVER", help="its command, after --")
    return parser


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > HIGHEST_PORT:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to {HIGHEST_PORT}")
    return int(text)


def _address(text: str) -> str:
    with suppress(ValueError):
        if not IPv4Address(text).is_unspecified:  # which would be every network at once
            return text
    raise argparse.ArgumentTypeError(f"{text!r} is not an address such as 192.168.1.20")


def _folder(text: str) -> Path:
    try:
        return Path(text).expanduser()
    except RuntimeError:
        raise argparse.ArgumentTypeError(f"no home folder is {text!r}. Try ~/{text[1:]}") from None
