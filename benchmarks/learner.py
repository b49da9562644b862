"""A learner at the table with no browser: it sends a real kernel what the page would send."""

import asyncio
import json
import time
from collections import defaultdict
from uuid import uuid4

from tornado.httpclient import AsyncHTTPClient, HTTPRequest
from tornado.websocket import websocket_connect

PATIENCE = 120
HEARTBEAT = 1.5


class Learner:
    """`times` has the seconds that each kind of tap waited for its answer."""

    def __init__(self, server, home):
        self.server, self.home = server, home
        self.times = defaultdict(list)
        self.shown = None
        self.hands = 0

    async def request(self, path, **options):
        headers = {"Authorization": f"token {self.server.token}"}
        address = f"{self.server.url}/api/{path}"
        reply = await AsyncHTTPClient().fetch(
            address, headers=headers, request_timeout=PATIENCE, **options
        )
        return json.loads(reply.body or "null")

    async def sit_down(self):
        """Starts a kernel with this learner's own progress folder, and opens the table."""
        self.kernel = (await self.request("kernels", method="POST", body="{}"))["id"]
        address = f"ws://127.0.0.1:{self.server.port}/api/kernels/{self.kernel}/channels"
        headers = {"Authorization": f"token {self.server.token}"}
        self.socket = await websocket_connect(
            HTTPRequest(address, headers=headers, request_timeout=PATIENCE)
        )
        self.shown = None
        code = f"import os, fantan\nos.environ['FANTAN_HOME'] = {str(self.home)!r}\nfantan.play()"
        await self.until_done(self.send("execute_request", {"code": code, "silent": False}))
        await self.until_done(self.tell({"action": "drawn"}))

    async def leave(self):
        self.socket.close()
        await self.request(f"kernels/{self.kernel}", method="DELETE")

    async def beat(self):
        while True:
            await self.request(f"kernels/{self.kernel}?no_track_activity=1")
            await asyncio.sleep(HEARTBEAT)

    def send(self, kind, content):
        header = {"msg_id": uuid4().hex, "msg_type": kind, "session": "learner", "version": "5.3"}
        message = {"header": header, "parent_header": {}, "metadata": {}, "content": content}
        self.socket.write_message(json.dumps(message | {"channel": "shell"}))
        return header["msg_id"]

    def tell(self, content):
        data = {"method": "custom", "content": content}
        return self.send("comm_msg", {"comm_id": self.table, "data": data})

    async def receive(self):
        message = json.loads(await asyncio.wait_for(self.socket.read_message(), PATIENCE))
        content = message["content"]
        assert message["msg_type"] != "error", content
        if shown := content.get("data", {}).get("state", {}).get("shown"):
            self.table, self.shown = content["comm_id"], json.loads(shown)
            assert not self.shown["error"], self.shown["error"]
        return message

    async def until_done(self, request):
        while True:
            message = await self.receive()
            is_idle = message["content"].get("execution_state") == "idle"
            if is_idle and message["parent_header"].get("msg_id") == request:
                return

    @property
    def frame(self):
        return self.shown["state"]["frames"][-1]

    async def tap(self, action, **details):
        """A tap counts as answered only once the bots' replies have come too."""
        began, number = time.perf_counter(), self.shown["number"]
        self.tell({"action": action, "number": number, **details})
        while self.shown["number"] == number or self.frame.get("passing"):
            await self.receive()
        kind = action if action in ("hint", "review") else "tap"
        self.times[kind].append(time.perf_counter() - began)

    async def take_turn(self, think):
        """Both steps of a hint at every choice, and then its card. Every hand is reviewed."""
        state = self.shown["state"]
        await think(watching=(len(state["frames"]) - 1) * state["pause"] / 1000)
        fitting = [held["card"] for held in self.frame["board"]["hand"] if held["playable"]]
        if "end" in self.frame:
            self.hands += 1
            for action in "review", "close_review", "deal_again":
                await self.tap(action)
                await think()
        elif len(fitting) > 1:
            for _ in range(2):
                await self.tap("hint")
                await think()
            marks = self.frame["board"]["coach"]["marks"]
            await self.tap("card", card=next(card for card in marks if marks[card] == "hint"))
        else:
            await (self.tap("card", card=fitting[0]) if fitting else self.tap("pass"))
