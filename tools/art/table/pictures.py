"""The pictures in table/."""

from tools.art.files import Pictures, whole_and_half
from tools.art.table.dawn import dawn
from tools.art.table.surfaces import night_sea, panel, wood
from tools.art.table.title import title

PICTURES: Pictures = {
    "table/sea": night_sea,
    **whole_and_half("table/title", title),
    "table/dawn": dawn,
    "table/wood": wood,
    "table/panel": panel,
}
