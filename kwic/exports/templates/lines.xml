{% from "parts.xml" import item, paragraph %}
{{ paragraph("Heading1", about.title) }}
{% if notice %}{{ paragraph("Notice", notice) }}{% endif %}
{% for example in examples %}
{{ item(loop.index, pieces.simplified(example)) }}
{% if example.result.changes %}{{ paragraph("Note", say.original ~ ": " ~ example.result.sentence, true) }}{% endif %}
{% if example.before or example.after %}{{ paragraph("Note", example.before ~ " […] " ~ example.after, true) }}{% endif %}
{% if example.result.changes or example.result.hard %}{{ paragraph("Note", pieces.notes(example), true) }}{% endif %}
{% for explanation in explanation_lines(example.result) %}{{ paragraph("Note", explanation, true) }}{% endfor %}
{{ paragraph("Note", say.source ~ ": " ~ (example.source or about.origin) ~ (" · " ~ say.adapted if example.result.changes else "")) }}
{% endfor %}
