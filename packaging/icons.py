"""Wraps the 256-pixel PNG icon in the containers that Windows and macOS ask for."""

import struct

RT_ICON = 3
RT_GROUP_ICON = 14


def icns(png: bytes) -> bytes:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return kind + struct.pack(">I", len(data) + 8) + data

    return chunk(b"icns", chunk(b"ic08", png))


def windows_resources(png: bytes) -> bytes:
    """A .res file, which the Microsoft linker takes like an object file."""

    def resource(kind: int, number: int, data: bytes) -> bytes:
        header = struct.pack("<II4H16x", len(data), 32, 0xFFFF, kind, 0xFFFF, number)
        return header + data + bytes(-len(data) % 4)

    # One image, in which a width and height of 0 mean 256: one plane, 32 bits, icon number 1.
    group = struct.pack("<3H4x2HIH", 0, 1, 1, 1, 32, len(png), 1)
    return (
        resource(0, 0, b"")
        + resource(RT_ICON, 1, png)
        + resource(RT_GROUP_ICON, 1, group)
    )
