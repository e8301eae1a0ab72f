import asyncio

import pytest
import socketio

from oddville.server import limits
from oddville.server.access import Access
from tests.server.serving import Server
from tests.server.viewers import until, viewing
from tests.town import towns

RAIN = {"kind": "weather", "value": "rain"}


@pytest.mark.parametrize(
    ("header", "known"),
    [
        ("localhost:8000", True),
        ("127.0.0.1", True),
        ("[::1]:8000", True),
        ("LOCALHOST.", True),
        ("other.example", False),
        ("localhost.other.example", False),
        ("other.example@localhost", False),
        ("localhost:port", False),
        ("192.0.2.7", False),
        ("", False),
    ],
)
def test_a_loopback_server_knows_only_loopback_names(header, known):
    assert Access.for_host("127.0.0.1").knows_host(header) is known


def test_a_server_that_others_can_reach_always_has_a_token():
    assert Access.for_host("localhost").token is None
    public, proxied = Access.for_host("0.0.0.0"), Access.for_host("127.0.0.1", ["town.example:443"])
    assert public.token and proxied.token and public.token != proxied.token
    assert public.knows_host("192.0.2.7:8000") and not public.knows_host("town.example")
    assert proxied.knows_host("town.example")
    assert not any(public.accepts_token(offered) for offered in ("", None, 7, "é"))


def test_other_hosts_and_origins_are_refused(opened):
    assert opened.request("GET", "/health", headers={"Host": "other.example"}).status == 403
    for headers in ({"Origin": "http://other.example"}, {"Origin": "null"}, {"Sec-Fetch-Site": "cross-site"}):
        assert opened.refusal("run", headers=headers) == (403, "Requests from other sites are refused.")
    own = opened.request("GET", "/api/run", headers={"Origin": opened.url.rstrip("/")})
    assert own.status == 200
    assert "default-src 'self'" in own.getheader("Content-Security-Policy")


def test_the_socket_refuses_another_origin(opened):
    async def visit():
        async with viewing(opened, headers={"Origin": "http://other.example"}):
            pass

    with pytest.raises(socketio.exceptions.ConnectionError):
        asyncio.run(visit())


def test_with_a_token_anyone_watches_and_only_its_holder_controls(tmp_path):
    async def welcome(token):
        async with viewing(server, token=token) as viewer:
            await until(lambda: viewer.welcomes)
            return viewer.welcomes[0]["canControl"]

    with Server(tmp_path, access=Access(token="open sesame")) as server:
        server.begin(towns.setup(residents=2))
        assert len(server.get("run")["personas"]) == 2
        controls = ("inputs", "interview", "fork", "runs", "experiments", "experiments/stop")
        for path in (*controls, "decisions/1/unsteered"):
            assert server.refusal(path, RAIN)[0] == 401
        assert server.refusal("inputs", RAIN, {"Authorization": "Bearer wrong"})[0] == 401
        allowed = server.request("POST", "/api/inputs", RAIN, {"Authorization": "Bearer open%20sesame"})
        assert allowed.status == 200
        assert [asyncio.run(welcome(token)) for token in ("open sesame", "wrong")] == [True, False]


def test_bad_bodies_are_refused_by_cause_and_the_run_goes_on(live):
    rumour = {"kind": "rumour", "claim": "It will snow"}
    for body, status, cause in [
        ({**rumour, "claim": "x" * limits.MAX_INPUT_BYTES}, 413, "The limit is 16 KB"),
        ({**rumour, "claim": "x" * 2001}, 400, "2,000"),
        (b"{not json", 400, "not valid JSON"),
        (b'{"kind": "party", "hours": NaN}', 400, "not valid JSON"),
        (b'{"kind": "rumour", "claim": "\\ud800"}', 400, "not valid JSON"),
        (b"[]", 400, "JSON object"),
        ({"kind": "earthquake"}, 400, "unknown kind"),
        ({**rumour, "to": ["Nobody"]}, 400, "nobody called 'Nobody'"),
        ({**rumour, "at": "09:00"}, 400, "applies at once"),
        ({"kind": "bias", "biases": {"bandwagon": 9}}, 400, "bandwagon"),
    ]:
        refused, message = live.refusal("inputs", body)
        assert (refused, cause in message) == (status, True), message
    assert live.refusal("inputs", rumour, {"Content-Type": "text/plain"})[0] == 415
    assert live.get("inputs/all") == []
    assert live.post("inputs", rumour)["tick"] > 0


def test_a_flood_of_inputs_is_refused_with_a_time_to_wait(opened):
    responses = (opened.request("POST", "/api/inputs", {}) for _ in range(300))
    refused = next(response for response in responses if response.status == 429)
    assert refused.getheader("Retry-After") == "1"
    assert "Too many requests" in refused.data["error"]
    assert opened.get("feed")


def test_each_client_has_its_own_allowance_which_refills():
    now = 0.0
    limit = limits.RateLimit(burst=2, per_second=0.5, now=lambda: now)
    assert [limit.wait_for("a") for _ in range(3)] == [0, 0, 2]
    assert limit.wait_for("b") == 0
    now = 2.0
    assert [limit.wait_for("a") for _ in range(2)] == [0, 2]
