"""Addresses, and who may use them."""

import grp
import json
import os
import signal
import stat
from pathlib import Path

import pytest
import trustme

from car_nlu.errors import ServiceError
from car_nlu.service.address import read_address
from car_nlu.service.client import Client, Tls


def socket_of(daemon):
    return Path(daemon.address.removeprefix("unix:"))


def test_the_default_socket_is_private_and_found(daemon, cli):
    socket = socket_of(daemon)
    assert [stat.S_IMODE(path.stat().st_mode) for path in (socket.parent, socket)] == [0o700, 0o600]
    assert json.loads(cli("parse", "关天窗", "--json", "--server").stdout)["commands"][0]["notation"] == "sunroof.close"


def test_a_default_folder_that_others_can_enter_is_refused(short_path, monkeypatch):
    monkeypatch.setenv("XDG_RUNTIME_DIR", os.fspath(short_path))
    (short_path / "car-nlu").mkdir()
    (short_path / "car-nlu").chmod(0o777)
    with pytest.raises(ServiceError, match="private"):
        read_address(None)


def test_a_group_can_be_let_in(serve):
    status = socket_of(serve("--model", "sdjn", "--socket-group", grp.getgrgid(os.getgid()).gr_name)).stat()
    assert (stat.S_IMODE(status.st_mode), status.st_gid) == (0o660, os.getgid())


def test_a_stale_socket_is_cleared(serve):
    killed = serve("--model", "sdjn")
    killed.stop(signal.SIGKILL)
    assert socket_of(killed).is_socket()
    assert serve("--model", "sdjn", "--listen", killed.address).parse("关闭天窗").commands


@pytest.mark.parametrize(("listen", "cause"), [([], "already listening"), (["--listen", "0"], "cannot listen")])
def test_a_second_daemon_on_a_live_address_is_refused(listen, cause, serve, cli):
    first = serve("--model", "sdjn", *listen)
    second = cli("serve", "--model", "sdjn", "--listen", first.address)
    assert second.returncode == 2
    assert cause in second.stderr
    assert first.parse("关闭天窗").commands


def test_a_users_file_is_left_alone(cli, short_path):
    (short_path / "notes").write_text("mine")
    assert "not a socket" in cli("serve", "--listen", f"unix:{short_path}/notes").stderr
    assert (short_path / "notes").read_text() == "mine"


@pytest.mark.parametrize("text", ["nlu.sock", "99999", "unix:", "unix:/" + "a" * 200])
def test_what_is_no_address_is_refused(text):
    with pytest.raises(ServiceError):
        read_address(text)


def test_beyond_loopback_needs_tls_on_both_sides(cli):
    assert "needs all of tls_certificate" in cli("serve", "--listen", "0.0.0.0:0").stderr
    with pytest.raises(ServiceError, match="needs TLS"):
        Client("0.0.0.0:1")


def test_tls_admits_only_clients_that_the_authority_signed(serve, cli, tmp_path):
    authority, stranger = trustme.CA(), trustme.CA()
    authority.cert_pem.write_to_path(ca := tmp_path / "ca.pem")

    def issue(signer, name):
        signer.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(path := tmp_path / name)
        return path

    own, friend, foe = issue(authority, "own.pem"), issue(authority, "friend.pem"), issue(stranger, "foe.pem")
    daemon = serve("--model=sdjn", "--listen=0", "--tls-certificate", own, "--tls-key", own, "--tls-client-ca", ca)
    assert "sunroof.close" in cli("parse", "关闭天窗", "--server", daemon.address, "--tls", ca, friend, friend).stdout
    for tls in (Tls(ca, foe, foe), None):
        with Client(daemon.address, tls=tls) as client, pytest.raises(ServiceError, match="UNAVAILABLE"):
            client.parse("关闭天窗")


def test_a_missing_daemon_names_the_command(short_path):
    with Client(f"unix:{short_path}/none.sock") as client, pytest.raises(ServiceError, match="car-nlu serve"):
        client.parse("关天窗")
