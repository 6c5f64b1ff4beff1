"""Workers that live in this interpreter, for a browser. For practice, not marks."""

import json

from steep.run.messages import Lost, Reply, Request
from steep.run.runner import Runner
from steep.run.tracing import Overtime


class InlineLink:
    def __init__(self) -> None:
        self.runner = Runner(notify=lambda note: None)

    def ask(self, request: Request, seconds: float) -> Reply:
        try:
            reply: Reply = json.loads(json.dumps(self.runner.answer(request, seconds)))
        except Overtime:
            lost = Lost("timeout")
            lost.place = self.runner.place
            raise lost from None
        return reply

    def close(self) -> None:
        self.runner.forget()
