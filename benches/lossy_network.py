"""Network namespaces that reach only each other, through a link that loses and delays.

Each has a TUN device, and this process carries the packets between them, so the kernel needs
no netem. It must itself run in a namespace with no way out, as `unshare -rn` gives.
"""

import fcntl
import heapq
import os
import random
import select
import socket
import struct
import subprocess
import threading
import time
from collections import Counter
from pathlib import Path

TUNSETIFF = 0x400454CA
TUN_WITHOUT_HEADER = 0x1001


class Machine:
    def __init__(self, name: str, address: str) -> None:
        self.address = address
        self.holder = subprocess.Popen(["unshare", "-n", "cat"], stdin=subprocess.PIPE)
        own = Path("/proc/self/ns/net").readlink()
        while Path(f"/proc/{self.holder.pid}/ns/net").readlink() == own:
            time.sleep(0.01)
        self.device = os.open("/dev/net/tun", os.O_RDWR)
        request = struct.pack("16sH22x", name.encode(), TUN_WITHOUT_HEADER)
        fcntl.ioctl(self.device, TUNSETIFF, request)
        subprocess.run(
            ["ip", "link", "set", name, "netns", str(self.holder.pid)], check=True
        )
        for words in [
            "link set lo up",
            f"address add {address}/24 dev {name}",
            f"link set {name} up",
            f"route add default dev {name}",
        ]:
            subprocess.run(self.inside(["ip", *words.split()]), check=True)

    def inside(self, command: list[str]) -> list[str]:
        return ["nsenter", f"--target={self.holder.pid}", "--net", *command]


class Network:
    def __init__(self, machines: list[Machine], loss: float, delay: float) -> None:
        """A packet takes from half of `delay` to one and a half, so many overtake."""
        if [name for _, name in socket.if_nameindex()] != ["lo"]:
            raise SystemExit("run this under `unshare -rn`")
        self.machines, self.loss, self.delay = machines, loss, delay
        self.cut: set[frozenset[str]] = set()
        self.carried: Counter[frozenset[str]] = Counter()
        self.strays: Counter[str] = Counter()
        threading.Thread(target=self.carry, daemon=True).start()

    def carry(self) -> None:
        devices = {machine.address: machine.device for machine in self.machines}
        chance = random.Random(1)
        under_way: list[tuple[float, int, bytes]] = []
        while True:
            wait = max(0.0, under_way[0][0] - time.monotonic()) if under_way else None
            for device in select.select(list(devices.values()), [], [], wait)[0]:
                packet = os.read(device, 65536)
                # The kernel's own IPv6 looks for routers, which the game has no part in.
                if packet[0] >> 4 != 4:
                    continue
                source, target = map(socket.inet_ntoa, (packet[12:16], packet[16:20]))
                route = frozenset((source, target))
                if target not in devices:
                    self.strays[target] += 1
                elif route not in self.cut and chance.random() >= self.loss:
                    self.carried[route] += 1
                    due = time.monotonic() + self.delay * chance.uniform(0.5, 1.5)
                    heapq.heappush(under_way, (due, devices[target], packet))
            while under_way and under_way[0][0] <= time.monotonic():
                os.write(*heapq.heappop(under_way)[1:])
