"""The alphabets that a list may be in, when it was saved as plain "CSV" and not as Unicode."""

from fantan.locale.message import say

CODE_PAGES: dict[str, str] = {
    "cp1252": say("Western European", context="alphabet"),
    "mac-roman": say("Western European (Mac)", context="alphabet"),
    "cp1250": say("Central European", context="alphabet"),
    "cp1251": say("Cyrillic", context="alphabet"),
    "cp1253": say("Greek", context="alphabet"),
    "cp1254": say("Turkish", context="alphabet"),
    "cp1255": say("Hebrew", context="alphabet"),
    "cp1256": say("Arabic", context="alphabet"),
    "cp932": say("Japanese", context="alphabet"),
    "cp949": say("Korean", context="alphabet"),
    "gb18030": say("simplified Chinese", context="alphabet"),
    "big5hkscs": say("traditional Chinese", context="alphabet"),
}
