"""Where the table can be reached, and so which Host and Origin a request may carry."""

from collections.abc import Callable
from dataclasses import dataclass, field
from ipaddress import IPv4Address
from urllib.parse import urlsplit

import ifaddr

from deathsdoor.core.errors import Refused

LOOPBACK = ("127.0.0.1", "localhost", "::1")
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vbox", "vmnet", "utun", "tun", "tailscale")


def lan_addresses() -> list[str]:
    """This machine's own IPv4 addresses, the likeliest to be the room's network first."""
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not (IPv4Address(ip.ip).is_loopback or IPv4Address(ip.ip).is_link_local)
    ]
    return [address for *_, address in sorted(found)]


def public_origin(url: str) -> str:
    """The origin that browsers will send for a tunnel's or proxy's URL."""
    wrong = Refused(f"The public URL must be a whole site, such as https://table.example.org, and not {url}.")
    try:
        parts = urlsplit(url.strip())
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError as error:
        raise wrong from error
    if parts.scheme not in ("http", "https") or not host or parts.path.strip("/") or parts.query or parts.username:
        raise wrong
    usual = port in (None, {"http": 80, "https": 443}[parts.scheme])
    return f"{parts.scheme}://{f'[{host}]' if ':' in host else host}" + ("" if usual else f":{port}")


@dataclass
class Address:
    port: int = 0
    public: str = ""
    lan: bool = False
    on_lan: list[str] = field(default_factory=list)
    find_addresses: Callable[[], list[str]] = lan_addresses

    def open_to_lan(self) -> None:
        self.lan, self.on_lan = True, self.find_addresses()

    @property
    def for_gm(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    @property
    def for_players(self) -> list[str]:
        """The origins at which other devices can reach the table, the best first."""
        return [self.public] * bool(self.public) + [f"http://{address}:{self.port}" for address in self.on_lan]

    def knows_host(self, host: str) -> bool:
        """A page on some other name that has been pointed at this machine gets nothing."""
        try:
            name = urlsplit(f"//{host}").hostname
        except ValueError:
            return False
        return name is not None and name in (*LOOPBACK, *self.on_lan, urlsplit(self.public).hostname)

    def knows_origin(self, origin: str, host: str) -> bool:
        return origin in (f"http://{host}", self.public or None)
