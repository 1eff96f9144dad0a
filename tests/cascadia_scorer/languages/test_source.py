"""The source marks every text that a player reads, in a way that Babel can extract."""

import ast
import re
from string import Formatter

import pytest

from cascadia_scorer.languages.source import ROOT, source_files

# How many of its first arguments must be literals, and how many of those are a context.
MARKERS = {"say": (2, 1), "say_count": (3, 1), "_": (1, 0), "pgettext": (2, 1), "ngettext": (2, 0)}
WORDED_AT_ONCE = {"_", "pgettext", "ngettext", "word"}
SHOWN_ERRORS = {
    *("InputError", "NotFound", "DamagedGame", "PhotoError", "SearchTooLarge"),
    *("StorageError", "Declined", "BadParameter"),
}
FOR_PROGRAMMERS = re.compile(r"(log|logging|logger|warnings)\..*|\w*Error")
# Whoever runs the server or writes a catalogue reads these, and they are in English.
FOR_OPERATORS = {
    *(
        "cascadia_scorer/cli/addresses.py",
        "cascadia_scorer/cli/backup.py",
        "cascadia_scorer/cli/main.py",
        "cascadia_scorer/cli/public.py",
        "cascadia_scorer/cli/serve.py",
    ),
    *(
        "cascadia_scorer/languages/__main__.py",
        "cascadia_scorer/languages/proofreading.py",
        "cascadia_scorer/languages/updating.py",
    ),
    *(
        "phone/__main__.py",
        "cascadia_scorer/server/limits.py",
        "cascadia_scorer/storage/folder_copy.py",
        "cascadia_scorer/storage/data_folder.py",
    ),
}
RECOGNISES_OLD_SENTENCES = "cascadia_scorer/storage/migrations/from_schema_1.py"
NEVER_IN_A_PLAYERS_LANGUAGE = {
    "There is no language {}. Choose {}.",
    "Too many pages are open.",  # It refuses a background request, which no screen shows.
}
SENTENCE = re.compile(r"^(\{\} )?[A-Z][a-z’']* (\{\} )?[a-z]+\b|\b[a-z]{2,} [a-z]{2,}[.?!]$")


def called(node):
    return ast.unparse(node.func).removeprefix("typer.") if isinstance(node, ast.Call) else None


def text_of(node):
    """Of a literal or an f-string."""
    if isinstance(node, ast.JoinedStr):
        return "".join(text_of(part) or "{}" for part in node.values)
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


def badly_marked(tree):
    for call in ast.walk(tree):
        if (name := called(call)) not in MARKERS:
            continue
        count, contexts = MARKERS[name]
        literals = [it.value for it in call.args[:count] if isinstance(it, ast.Constant)]
        if len(literals) < count:
            yield call.lineno, "not a literal"
            continue
        fields = {it[1] for text in literals[contexts:] for it in Formatter().parse(text)}
        given = {it.arg for it in call.keywords}
        if None not in given and fields - given - {None, "count" if name == "ngettext" else None}:
            yield call.lineno, "a placeholder has no argument"


def worded_on_import(node):
    """It would stay in English for every phone."""
    if called(node) in WORDED_AT_ONCE:
        yield node.lineno, "worded on import"
    elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda):
        yield from worded_on_import(node.args)
    else:
        for child in ast.iter_child_nodes(node):
            yield from worded_on_import(child)


def unmarked(node, is_shown=False):
    """Any sentence, and any word at all in an error that is shown."""
    name, children = called(node) or "", list(ast.iter_child_nodes(node))
    if name in MARKERS:
        children, is_shown = [*node.args[MARKERS[name][0] :], *node.keywords], False
    elif name in SHOWN_ERRORS:
        children, is_shown = node.args, True
    elif FOR_PROGRAMMERS.fullmatch(name) or isinstance(node, ast.Assert):
        return
    elif isinstance(node, ast.Expr) and text_of(node.value):
        return  # A docstring.
    elif (text := text_of(node)) is not None:
        is_text = re.search("[A-Za-z]{2}", text) if is_shown else SENTENCE.search(text)
        if is_text and text not in NEVER_IN_A_PLAYERS_LANGUAGE:
            yield node.lineno, f"unmarked: {text}"
        children = [it for it in children if isinstance(it, ast.FormattedValue)]
    for child in children:
        yield from unmarked(child, is_shown)


def faults_in(code):
    tree = ast.parse(code)
    return [*badly_marked(tree), *worded_on_import(tree), *unmarked(tree)]


def test_the_source_marks_every_text_properly():
    files = {path.relative_to(ROOT).as_posix(): path for path in source_files()}
    in_english = {*FOR_OPERATORS, RECOGNISES_OLD_SENTENCES}
    assert set(files) > in_english
    found = [
        f"{name}:{line}: {fault}"
        for name, path in files.items()
        for line, fault in faults_in(path.read_text(encoding="utf-8"))
        if not (name in in_english and fault.startswith("unmarked"))
    ]
    assert found == []


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("_(label)", "not a literal"),
        ('_(f"{name} wins")', "not a literal"),
        ('_("a" if won else "b")', "not a literal"),
        ('say(kind, "wins")', "not a literal"),
        ('say_count("win", "wins", "win" + "s", count=2)', "not a literal"),
        ('ngettext("tile", many, 2)', "not a literal"),
        ('_("{name} wins", player=name)', "a placeholder has no argument"),
        ('raise InputError("empty")', "unmarked"),
        ('raise InputError(f"{name}: gone")', "unmarked"),
        ('raise Declined(404, "gone: " + name)', "unmarked"),
        ('message = f"The photo of {name} is dark."', "unmarked"),
        ('return h.p["Take a photo"]', "unmarked"),
        ('return f"{name} has no tiles."', "unmarked"),
        ('_("Warning: {warning}", warning="It is dark")', "unmarked"),
    ],
)
def test_each_kind_of_fault_is_found(line, fault):
    [(_line, found)] = faults_in(f"def draw():\n    {line}")
    assert found.startswith(fault)


@pytest.mark.parametrize("code", ['BACK = _("Back")', 'def bar(label=_("Back")): ...'])
def test_a_label_that_is_worded_on_import_is_found(code):
    assert faults_in(code) == [(1, "worded on import")]


def sentences_in_script(code):
    code = re.sub(
        r"/\*.*?\*/|(?<!:)//[^\n]*|(new Error|console\.\w+)\([^\n]*", "", code, flags=re.S
    )
    literals = re.findall(r'"([^"\n]*)"|`([^`]*)`', code)
    return [text for pair in literals for text in pair if SENTENCE.search(text)]


def test_scripts_hold_no_sentence_of_their_own():
    assert sentences_in_script('node.textContent = "Try again"; // Not this') == ["Try again"]
    scripts = {
        it.name: it.read_text(encoding="utf-8")
        for it in (ROOT / "cascadia_scorer/ui/web").glob("*.js")
    }
    assert scripts
    assert [(name, it) for name, code in scripts.items() for it in sentences_in_script(code)] == []
