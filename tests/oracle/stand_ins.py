"""Stand-ins for a board, its cable and a phone, all on loopback."""

import contextlib
import os
import socket
import socketserver
import struct
import subprocess
import threading

import pytest
from device_support import device_tools, wait_for


class Sshd:
    """A real sshd on loopback, with keys, an account and a home folder of its own."""

    def __init__(self, folder):
        tools = device_tools()
        self.home = folder / "home"
        # Programs put here take the place of the system's on the "device".
        self.bin = folder / "bin"
        self.home.mkdir()
        self.bin.mkdir()
        for key in ("host", "user", "stranger"):
            subprocess.run([tools / "bin/ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", folder / key], check=True)

        # As root, sshd would want a system account and folder for itself, so it runs as a plain user.
        uid, gid = os.getuid() or 1000, os.getgid() or 1000
        as_user = [] if os.getuid() else ["unshare", "--user", f"--map-user={uid}", f"--map-group={gid}"]
        if subprocess.run([*as_user, "true"], capture_output=True).returncode:
            pytest.skip("as root, the test's sshd needs a user namespace, which this system does not allow")
        (folder / "passwd").write_text(f"tester:x:{uid}:{gid}::{self.home}:/bin/sh\n")
        (folder / "group").write_text(f"tester:x:{gid}:\n")

        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        (folder / "sshd_config").write_text(
            f"ListenAddress 127.0.0.1:{self.port}\nHostKey {folder}/host\nAuthorizedKeysFile {folder}/user.pub\n"
            "PidFile none\nStrictModes no\nPasswordAuthentication no\nKbdInteractiveAuthentication no\n"
            f"PerSourcePenalties no\nSetEnv PATH={self.bin}:/usr/bin:/bin\n"
        )
        (folder / "known_hosts").write_text("board " + (folder / "host.pub").read_text())
        self.folder = folder
        self.config = self.write_config("ssh_config")

        accounts = {
            "LD_PRELOAD": str(tools / "lib/libnss_wrapper.so"),
            "NSS_WRAPPER_PASSWD": str(folder / "passwd"),
            "NSS_WRAPPER_GROUP": str(folder / "group"),
            "PATH": os.environ["PATH"],
        }
        log = folder / "sshd.log"
        log.touch()
        command = [*as_user, tools / "bin/sshd", "-D", "-f", folder / "sshd_config", "-E", log]
        self.process = subprocess.Popen(command, env=accounts)
        wait_for(lambda: "Server listening" in log.read_text() or self.process.poll() is not None)
        assert self.process.poll() is None, log.read_text()

    def write_config(self, name, key="user", known_hosts="known_hosts"):
        (self.folder / name).write_text(
            f"Host board\nHostName 127.0.0.1\nPort {self.port}\nUser tester\nHostKeyAlias board\n"
            f"IdentityFile {self.folder / key}\nIdentitiesOnly yes\nIdentityAgent none\nUpdateHostKeys no\n"
            f"UserKnownHostsFile {self.folder / known_hosts}\nGlobalKnownHostsFile /dev/null\n"
        )
        return self.folder / name

    def close(self):
        self.process.terminate()
        self.process.wait()


class Relay:
    """Carries connections from a port of its own to a loopback port, like a cable that can be cut."""

    def __init__(self, port, cut_after_bytes=None):
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.port = self.listener.getsockname()[1]
        self.sockets = []
        self.budget = cut_after_bytes
        self.silent = False
        threading.Thread(target=self.accept, args=[port], daemon=True).start()

    def accept(self, port):
        with contextlib.suppress(OSError):
            while True:
                near = self.listener.accept()[0]
                far = socket.create_connection(("127.0.0.1", port))
                self.sockets += [near, far]
                for ends in ((near, far), (far, near)):
                    threading.Thread(target=self.carry, args=ends, daemon=True).start()

    def carry(self, source, sink):
        with contextlib.suppress(OSError):
            while (data := source.recv(65536)) and not self.silent:
                sink.sendall(data)
                if self.budget is not None:
                    self.budget -= len(data)
                    if self.budget < 0:
                        self.cut()
            if not self.silent:
                sink.shutdown(socket.SHUT_WR)

    def cut(self):
        for end in (self.listener, *self.sockets):
            with contextlib.suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)
            end.close()


class AdbServer(socketserver.ThreadingTCPServer):
    """Speaks enough of the adb server's protocol for the real client. Its one phone is this machine's shell."""

    daemon_threads = True
    serial = "PHONE:5555"

    def __init__(self):
        super().__init__(("127.0.0.1", 0), AdbConnection)
        self.features = "shell_v2"
        self.shells = []
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def unplug(self):
        for connection in self.shells:
            with contextlib.suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)


class AdbConnection(socketserver.StreamRequestHandler):
    STDIN, STDOUT, STDERR, EXIT = range(4)
    CLIENT_VERSION = "0029"

    def answer(self, status, text):
        self.wfile.write(f"{status}{len(text):04x}{text}".encode())

    def handle(self):
        while size := self.rfile.read(4):
            request = self.rfile.read(int(size, 16)).decode()
            if request.startswith("shell,v2,"):
                options, command = request.split(":", 1)
                assert options.endswith("raw"), "a terminal would change the bytes"
                return self.shell(command)
            if request == "host:version":
                return self.answer("OKAY", self.CLIENT_VERSION)
            if self.server.serial not in request:
                return self.answer("FAIL", "device not found")
            if request.endswith(":features"):
                return self.answer("OKAY", self.server.features)
            self.wfile.write(b"OKAY" + bytes(8 * ("tport" in request)))

    def shell(self, command):
        self.wfile.write(b"OKAY")
        self.server.shells.append(self.connection)
        pipe, lock = subprocess.PIPE, threading.Lock()
        process = subprocess.Popen(["/bin/sh", "-c", command], stdin=pipe, stdout=pipe, stderr=pipe)

        def send(kind, data):
            with lock, contextlib.suppress(OSError):
                self.wfile.write(struct.pack("<BI", kind, len(data)) + data)

        def carry_out(kind, stream):
            while data := stream.read1():
                send(kind, data)

        def carry_in():
            with contextlib.suppress(OSError, ValueError), process.stdin:
                while (head := self.rfile.read(5)) and head[0] == self.STDIN:
                    process.stdin.write(self.rfile.read(struct.unpack("<BI", head)[1]))
                    process.stdin.flush()

        threading.Thread(target=carry_in, daemon=True).start()
        errors = threading.Thread(target=carry_out, args=[self.STDERR, process.stderr], daemon=True)
        errors.start()
        carry_out(self.STDOUT, process.stdout)
        errors.join()
        send(self.EXIT, bytes([process.wait() % 256]))
