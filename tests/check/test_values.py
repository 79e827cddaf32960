import pytest

HASH = "a" * 64


@pytest.mark.parametrize(
    ("rule", "head", "keys"),
    [
        ("name", "settings: {A-B: {default: x}}", ""),
        ("name", "settings: {UID: {default: x}}", ""),
        ("name", "env: {rb_state: x}", ""),
        ("name", "settings: {A: {default: x, mirrors: {default: y}}}", ""),
        ("duplicate", "env: {WORKDIR: /x}", ""),
        ("choices", "", "when: {WAY: x}"),
        ("choices", "settings: {WAY: {default: x}}", "when: {WAY: x}"),
        ("choices", "settings: {WAY: {default: x, choices: [x]}}", "when: {WAY: [x, y]}"),
        ("choices", "settings: {WAY: {default: x, choices: [x], mirrors: {m: y}}}", ""),
        ("secret", "settings: {KEY: {secret: true}, URL: {default: $KEY}}", ""),
        ("keys", "settings: {KEY: {secret: true, default: x}}", ""),
        ("syntax", "settings: {A: {default: $(ls}}", ""),
        ("download", "", "download: {url: 'https://x/y', sha256: abc}"),
        ("download", "", f"download: {{url: '-o x', sha256: {HASH}}}"),
        ("download", "", f"download: {{url: 'https://x/', sha256: {HASH}}}"),
        ("download", "", f"download: {{url: 'https://x/y', file: ../y, sha256: {HASH}}}"),
        ("prose", "", 'text: "```bash\\nls\\n```"'),
        ("prose", "", 'text: "- x\\n\\n  ~~~{.sh}\\n  ls\\n  ~~~"'),
        ("prose", "", 'text: "```\\nls\\n```"'),
        ("prose", "", 'text: "Type:\\n\\n    ls"'),
        ("sample", "", "verify: ls\n    expect: ^a\n    shows: b"),
        ("keys", "", "shows: b"),
        ("keys", "", "wait: 5"),
        ("type", "", "verify: ls\n    wait: 5s"),
        ("type", "", "verify: ls\n    wait: -1"),
        ("creates", "", "creates: $(pwd)/x"),
        ("creates", "", "creates: [x, .]"),
        ("undefined-variable", "", "creates: $NOWHERE/x"),
        ("secret", "settings: {KEY: {secret: true}}\nenv: {DIR: x$KEY}", "creates: $DIR"),
        ("duplicate", "", "was: a"),
        ("name", "", "was: ../a"),
        ("choices", "settings: {A: {default: 80x, pattern: '[0-9]+'}}", ""),
        ("pattern", r"settings: {A: {default: 80, pattern: '\d+'}}", ""),
        ("keys", "settings: {A: {default: x, choices: [x], pick: {x: {}}}}", ""),
        ("keys", "settings: {A: {pick: {x: {}}}}", ""),
        ("choices", "settings: {A: {choices: [x], pick: {x: {}, y: {}}}}", ""),
        ("pick", "settings: {A: {choices: [x], pick: {x: {colour: red}}}}", ""),
        ("pick", "settings: {A: {choices: [x], pick: {x: {A: x}}}}", ""),
        ("prose", "", "text: '[x](JavaScript:alert(1))'"),
        ("translation", "", "text: {en: a, cn: b}"),
        ("translation", "", "text: This is not translated."),
    ],
)
def test_a_wrong_value(sandbox, rule, head, keys):
    sandbox.runbook(f"{head}\nsteps:\n  - id: a\n    title: A\n    run: ls\n    {keys}")
    assert [found for found, _ in sandbox.found()] == [rule]


@pytest.mark.parametrize(
    ("pattern", "portable"),
    [
        *((one, True) for one in [r"^a\.b[0-9a-z_-]+(x|错误)*c{1,2}$", r"\[[^ ]\]\\", "(误)?"]),
        *(
            (one, False)
            for one in [r"\d", r"\bx", "[[:digit:]]", "a{,2}", "(?i)a", "[]a]", r"[\w]"]
        ),
        *((one, False) for one in ["误?", "[错误]", "(a)+?", "(a", "a|", "", "[z-a]", "a\\"]),
    ],
)
def test_patterns(sandbox, pattern, portable):
    sandbox.runbook(f"steps: [{{id: a, title: A, verify: ls, expect: '{pattern}'}}]")
    assert sandbox.found() == ([] if portable else [("pattern", 3)])


def test_a_probe_has_the_size_limit_of_any_block(sandbox):
    sandbox.library("compatibility", f"facts: {{big: {{title: B, probe: echo {'x' * 100_000}}}}}")
    sandbox.runbook("host: {big: x}\nsteps: [{id: a, title: A, run: ls}]")
    assert sandbox.found() == [("limit", 1)]
