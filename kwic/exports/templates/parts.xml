{# `kept` holds it on the same page as the next one. #}
{% macro paragraph(style, text, kept=false, look="") -%}
<w:p><w:pPr><w:pStyle w:val="{{ style }}"/>{% if kept %}<w:keepNext/>{% endif %}{{ look | safe }}</w:pPr><w:r><w:t xml:space="preserve">{{ text }}</w:t></w:r></w:p>
{%- endmacro %}

{% macro item(number, runs, kept=true) -%}
<w:p><w:pPr><w:pStyle w:val="Item"/>{% if kept %}<w:keepNext/>{% endif %}</w:pPr><w:r><w:t>{{ number }}.</w:t><w:tab/></w:r>
{%- for text, kind, _ in runs %}<w:r>
  {%- if kind == "node" %}<w:rPr><w:b/></w:rPr>
  {%- elif kind and kind != "hard" %}<w:rPr><w:u w:val="single"/></w:rPr>
  {%- endif %}<w:t xml:space="preserve">{{ text }}{{ "*" if kind == "hard" else "" }}</w:t></w:r>
{%- endfor %}</w:p>
{%- endmacro %}
