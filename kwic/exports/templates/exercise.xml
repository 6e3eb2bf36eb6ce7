{% from "parts.xml" import item, paragraph %}
{{ paragraph("Heading1", about.title) }}
{{ paragraph("Instruction", say.name ~ ": " ~ "_" * 40 ~ "    " ~ say.date ~ ": " ~ "_" * 16) }}
{{ paragraph("Instruction", exercise.instruction(say)) }}
{{ paragraph("Notice", notice) }}
{% if exercise.bank %}
{% set box %}<w:pBdr>{% for side in ("top", "left", "bottom", "right") %}<w:{{ side }} w:val="single" w:sz="6" w:space="6" w:color="auto"/>{% endfor %}</w:pBdr><w:jc w:val="center"/>{% endset %}
{{ paragraph("Instruction", exercise.bank | map("replace", " ", "\u00a0") | join("\u00a0\u00a0·  "), look=box) }}
{% endif %}
{% for each in exercise.items %}
{{ item(loop.index, each.question, each.options or each.glosses) }}
{% if each.glosses %}{{ paragraph("Note", each.glosses, each.options) }}{% endif %}
{% if each.options %}{{ paragraph("Options", each.lettered | map("replace", " ", "\u00a0") | join(" " * 8)) }}{% endif %}
{% endfor %}
{{ paragraph("Heading1", say.key, look="<w:pageBreakBefore/>") }}
{% for each in exercise.items %}
{{ item(loop.index, [(each.solution, "node", "")]) }}
{% for note in each.provenance(say) %}{{ paragraph("Note", note, not loop.last) }}{% endfor %}
{% endfor %}
