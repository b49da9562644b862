"""A bare WebKit browser for WebKitWebDriver, which keeps its data in the folder that it is given.

WebKit's own MiniBrowser keeps nothing when it is driven, so it cannot be closed and come back to.
Its second argument is a script, which it runs at the start of every page. It prints the console.
"""

import sys
from ctypes import CDLL, CFUNCTYPE, c_void_p
from ctypes.util import find_library

library = CDLL(find_library("webkit2gtk-4.1"))  # with GTK, which it is linked to


def call(name, *arguments):
    function = getattr(library, name)
    function.restype = c_void_p
    return function(*(c_void_p(each) if isinstance(each, int) else each for each in arguments))


def connect(source, signal, callback):
    call("g_signal_connect_data", source, signal, callback, None, None, 0)


@CFUNCTYPE(None, c_void_p, c_void_p)
def close_window(_view, window):
    call("gtk_widget_destroy", window)


@CFUNCTYPE(c_void_p, c_void_p, c_void_p)
def open_window(_session, _data):
    properties = b"web-context", context, b"is-controlled-by-automation", 1, None
    view = call("g_object_new", call("webkit_web_view_get_type"), *properties)
    settings = call("webkit_web_view_get_settings", view)
    call("webkit_settings_set_enable_write_console_messages_to_stdout", settings, 1)
    script = call("webkit_user_script_new", sys.argv[2].encode(), 0, 0, None, None)
    scripts = call("webkit_web_view_get_user_content_manager", view)
    call("webkit_user_content_manager_add_script", scripts, script)
    window = call("gtk_window_new", 0)
    call("gtk_window_set_default_size", window, 1366, 900)
    call("gtk_container_add", window, view)
    call("g_signal_connect_data", view, b"close", close_window, window, None, 0)
    call("gtk_widget_show_all", window)
    return view


@CFUNCTYPE(None, c_void_p, c_void_p, c_void_p)
def start_session(_context, session, _data):
    about = call("webkit_application_info_new")
    call("webkit_application_info_set_name", about, b"MiniBrowser")  # which Selenium asks for
    call("webkit_automation_session_set_application_info", session, about)
    connect(session, b"create-web-view", open_window)


if __name__ == "__main__":
    call("gtk_init", None, None)
    profile = sys.argv[1].encode()
    folders = b"base-data-directory", profile, b"base-cache-directory", profile + b"/cache", None
    data = call("webkit_website_data_manager_new", *folders)
    context = call("webkit_web_context_new_with_website_data_manager", data)
    call("webkit_web_context_set_automation_allowed", context, 1)
    connect(context, b"automation-started", start_session)
    call("gtk_main")
