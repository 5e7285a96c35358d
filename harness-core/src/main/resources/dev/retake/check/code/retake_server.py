"""Forks a warm interpreter for each answer, into Linux namespaces of the answer's own.

The server itself never reads a request, so a fork holds nothing of any other answer or test.
"""
import contextlib
import ctypes
import fcntl
import gc
import os
import resource
import socket
import struct

from retake_report import DONE

NEW_MOUNTS, NEW_IPC, NEW_USERS, NEW_PIDS, NEW_NETWORK = 1 << 17, 1 << 27, 1 << 28, 1 << 29, 1 << 30
NO_SETUID_OR_DEVICES, NO_EXEC = 2 | 4, 8
SET_INTERFACE_FLAGS, LOOPBACK_UP = 0x8914, struct.pack("16sH22x", b"lo", 1)
CAPABILITIES_V3, NO_CAPABILITIES = struct.pack("II", 0x20080522, 0), bytes(24)

libc = ctypes.CDLL(None, use_errno=True)
unshare, setns, mount, capset = libc.unshare, libc.setns, libc.mount, libc.capset


def must(result):
    if result != 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))


def limit(request):
    """The limits that are lower for an answer than for the server."""
    resource.setrlimit(resource.RLIMIT_CPU, (request["cpuSeconds"],) * 2)
    resource.setrlimit(resource.RLIMIT_NPROC, (request["processes"],) * 2)


def new_user_namespace():
    maps = (b"%d %d 1" % (own, own) for own in (os.getuid(), os.getgid()))
    settings = zip(("setgroups", "uid_map", "gid_map"), (b"deny", *maps))
    must(unshare(NEW_USERS))
    for name, value in settings:
        file = os.open("/proc/self/" + name, os.O_WRONLY)
        os.write(file, value)
        os.close(file)


def isolate(folder_mb):
    """Leaves this process nothing that it could change and a later answer could see."""
    os.setsid()
    must(unshare(NEW_MOUNTS | NEW_IPC | NEW_NETWORK))
    work = os.getcwdb()
    for folder in (work, b"/tmp", b"/dev/shm"):
        must(mount(b"tmpfs", folder, b"tmpfs", NO_SETUID_OR_DEVICES, b"size=%dm" % folder_mb))
    os.chdir(work)
    # Refused if bubblewrap has masked parts of /proc. The sandbox's own then stays, which is safe.
    mount(b"proc", b"/proc", b"proc", NO_SETUID_OR_DEVICES | NO_EXEC, None)
    with socket.socket() as any_socket:
        fcntl.ioctl(any_socket, SET_INTERFACE_FLAGS, LOOPBACK_UP)
    # From a namespace below the server's, the mounts can't be undone nor the server traced.
    new_user_namespace()
    must(capset(CAPABILITIES_V3, NO_CAPABILITIES))


def fork(judge, folder_mb, own_pids):
    """Starts a process that waits for the next request. When it ends, all it started ends."""
    reader, writer = os.pipe()
    must(unshare(NEW_PIDS))
    child = os.fork()
    if child:
        must(setns(own_pids, NEW_PIDS))
        os.close(writer)
        return child, reader
    leave = os._exit
    try:
        os.dup2(writer, 1)
        os.closerange(3, 64)
        isolate(folder_mb)
        judge()
        leave(0)
    except Exception as error:
        os.write(2, repr(error).encode())
    finally:
        leave(1)


def relay(chunk):
    # Only the server may say that a request has ended.
    data = chunk.replace(b"\x04", b"?")
    while data:
        data = data[os.write(1, data) :]


def serve(rehearse, judge, folder_mb):
    new_user_namespace()
    # The server must own its process namespace, to return to it after each fork.
    must(unshare(NEW_PIDS))
    if os.fork():
        os.wait()
        os._exit(1)
    own_pids = os.open("/proc/self/ns/pid", os.O_RDONLY)
    quietly(rehearse)
    gc.collect()
    gc.freeze()
    child, output = fork(judge, folder_mb, own_pids)
    while True:
        chunk = os.read(output, 1 << 16)
        if not chunk:
            os._exit(1)
        relay(chunk)
        # The child has its request, so the next can get ready meanwhile.
        following = fork(judge, folder_mb, own_pids)
        while chunk:
            chunk = os.read(output, 1 << 16)
            relay(chunk)
        os.close(output)
        status = os.waitpid(child, 0)[1]
        os.write(1, DONE % (os.WEXITSTATUS(status) or (status and 128 + os.WTERMSIG(status))))
        child, output = following


def quietly(work):
    with open(os.devnull, "w") as nowhere, contextlib.redirect_stdout(nowhere):
        work()
