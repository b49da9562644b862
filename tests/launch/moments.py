"""Awkward moments for a server to be stopped in."""

import socket
from contextlib import suppress

import psutil

from tests.browser.server import wait_for


def ask(server, method, path):
    """Send a request and wait for no answer. Closing the socket gives it up."""
    connection = socket.create_connection(("127.0.0.1", server.port))
    head = f"Host: 127.0.0.1:{server.port}\r\nAuthorization: token {server.token}"
    connection.sendall(f"{method} /{path} HTTP/1.1\r\n{head}\r\nContent-Length: 0\r\n\r\n".encode())
    return connection


def kernels_of(server):
    return psutil.Process(server.process.pid).children(recursive=True)


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


def load_a_page(server):
    before = kernels_of(server)
    connection = ask(server, "GET", "voila/render/01_sevens.ipynb")
    wait_for(lambda: set(kernels_of(server)) - set(before), "the page's kernel")
    return connection


def restart_a_kernel(server):
    kernel = server.api("kernels", "POST")["id"]
    connection = ask(server, "POST", f"api/kernels/{kernel}/restart")
    server.api("status")  # requests are taken in order, so the restart has begun
    return connection
