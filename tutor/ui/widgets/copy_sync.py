"""The kernel's side of the browser's copy. js/copy.js is the other, and js/types.d.ts has their messages."""

from contextlib import suppress
from typing import Annotated, Any

from pydantic import BaseModel, Field, ValidationError

from solvers.core.errors import TutorError
from tutor.core import host, jobs
from tutor.learn import browser_copy
from tutor.ui.app import App


class _Question(BaseModel):
    """What the browser holds. `texts` is empty until the kernel has asked for them."""

    version: int
    folder: str
    stamps: Annotated[dict[str, int], Field(max_length=browser_copy.MAX_FILES)]
    texts: dict[str, str]
    can_store: bool = True


def answer(app: App, received: object) -> dict[str, Any]:
    """An empty answer leaves the browser's copy as it is."""
    try:
        question, folder = _Question.model_validate(received), browser_copy.folder_id()
    except (ValidationError, TutorError):
        return {}
    if question.version > browser_copy.VERSION:
        _tell_left_alone(app, TutorError("version-newer", version=question.version, known=browser_copy.VERSION))
        return {}
    app.browser_can_store = question.can_store
    is_stored, stamps = not host.has_accounts(), question.stamps
    if question.folder != folder and stamps and is_stored:
        if not question.texts:
            return {"wantsTexts": True}
        files = {name: browser_copy.CopiedFile(stamps.get(name, 0), text) for name, text in question.texts.items()}
        try:
            troubles = browser_copy.take_in(files, lambda pack: app.games.homework(pack, app.translator))
        except TutorError as error:
            _tell_left_alone(app, error)
            return {}
        app.files_changed()
        if troubles:
            app.tell(
                lambda translator: "\n".join([translator("browser-copy-unread"), *map(translator.refusal, troubles)])
            )
    is_unfinished, listed, changed = jobs.are_running(), browser_copy.listing(), {}
    for name, (stamp, read) in listed.items():
        if question.folder != folder or stamps.get(name) != stamp:
            with suppress(TutorError):  # the browser keeps the last one that could be read
                changed[name] = {"stamp": stamp, "text": read()}
    return {"folder": folder, "names": list(listed), "changed": changed, "isStored": is_stored, "again": is_unfinished}


def _tell_left_alone(app: App, error: TutorError) -> None:
    app.tell(lambda translator: translator("browser-copy-left-alone", cause=translator.refusal(error)))
