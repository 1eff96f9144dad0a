"""What the phone app adds to the screens, and all of its own words."""

from __future__ import annotations

import htpy as h
from htpy import Node

from cascadia_scorer.languages import _
from cascadia_scorer.ui.context import Host
from cascadia_scorer.ui.parts.layout import section


def _notes() -> Node:
    """`page/notes.js` fills it, since only the browser knows what there is to say."""
    return h.div(".own", id="phone-notes")


def _settings() -> Node:
    return section(
        _("This phone"),
        h.p(".faint")[_("Your games and photos are kept only on this phone, and never sent.")],
        h.div(".own", id="phone-check"),
        h.a(".licences", href="licences.txt", target="_blank")[_("Licences")],
    )


HOST = Host(is_shared=False, home_extra=_notes, settings_extra=_settings)


def words() -> dict[str, str]:
    """For the page, which must speak before Python runs. It fills in `{done}` and `{total}`."""
    sizes = {"done": "{done}", "total": "{total}"}
    return {
        "downloading": _("Downloading the app: {done} of {total} MB", **sizes),
        "offline": _("No connection. The download will go on from {done} of {total} MB.", **sizes),
        "outdated": _("The app’s site is being updated. The download will go on shortly."),
        "starting": _("Starting…"),
        "file_waits": _("Your file will be opened as soon as the app is ready. Stay on this page."),
        "photo_waits": _("Your photo is kept, and will be read as soon as the app is ready."),
        "ready": _("Ready to use offline"),
        "online_only": _("This browser will not keep the app, so it needs a connection to start."),
        "install": _("Add to the home screen"),
        "erased_in_a_week": _("Safari erases your games after a week without a visit."),
        "keep_games": _("Keep them safe"),
        "other_tab": _("Cascadia Scorer is open in another tab."),
        "use_here": _("Use it here"),
        "full": _("This phone’s storage is full, so nothing is being saved. Free some space."),
        "refused": _("This browser does not let the app save games. Is it a private tab?"),
        "silent": _("This browser’s storage does not answer, so nothing is being saved."),
        "busy": _("Another tab still holds your games. Close it, then open the app again."),
        "newer": _("Your games need a newer version of the app. Go online and open it again."),
        "damaged": _("The games saved on this phone are damaged, and have been left as they are."),
        "play_on": _("You can finish this game and share it. Keep this page open until then."),
        "not_saving": _("Not saving"),
        "start_afresh": _("Set them aside and start afresh"),
        "understood": _("OK"),
        "no_pixels": _(
            "This browser hides pictures from the app, so no photo can be read. "
            "Turn off its protection against fingerprinting for this site."
        ),
        "cannot_run": _("The app has stopped in this browser. Your games and photos are kept."),
        "stopped": _("The app stopped while it worked on this. The phone may be short of memory."),
        "update": _("A new version of the app is ready."),
        "use_update": _("Restart with it"),
        "try_again": _("Try again"),
        "check": _("Check this phone"),
        "checking": _("Checking…"),
        "check_passed": _("All is well: the camera, reading a photo, and saving a game."),
        "check_misread": _("This phone did not read the sample correctly."),
        "check_no_camera": _("The app could not use this phone’s camera."),
        "check_unsaved": _("This phone could not save and reload a game."),
        "report": _("Report"),
        "copy": _("Copy the report"),
        "copied": _("Copied."),
    }
