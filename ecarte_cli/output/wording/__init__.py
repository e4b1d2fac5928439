"""Turn codes and facts into sentences, in the language of the output.

Start with `say` in `text`, which translates a template and fills it in. `messages` words notes and
errors; most other modules are tables of templates. The translations are in `locale`.
"""
