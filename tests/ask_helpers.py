"""Ways to answer the questions of `ecarte ask`. The answers are parted by slashes."""

from helpers import call


def asked(answers, options=""):
    return call(f"ask {options}", typed="".join(f"{each}\n" for each in answers.split("/")))


def ending(answers, options=""):
    """What is printed after the last answer, on one line."""
    result = asked(answers, options)
    assert result.exit_code == 0, result.output
    return " ".join(result.stdout.rpartition("\n> ")[2].partition("\n")[2].split())


def verdict(answers, options=""):
    """The verdict's paragraph, on one line."""
    printed = asked(answers, options).stdout.replace("Решение: ", "Verdict: ")
    return " ".join(printed.rpartition("\nVerdict: ")[2].partition("\n\n")[0].split())
