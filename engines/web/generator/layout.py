"""Where the fields of wend.h's structs lie in 32-bit WebAssembly."""
from header import Declaration, Member

SCALAR_SIZES = {"double": 8, "uint64_t": 8, "wend_wide_bool": 8, "uint8_t": 1}


def rounded_up(size: int, alignment: int) -> int:
    return -(-size // alignment) * alignment


class Layouts:
    def __init__(self, declarations: dict[str, Declaration]):
        self.offsets: dict[str, dict[str, int]] = {}
        self.sizes: dict[str, int] = {}
        self._alignments: dict[str, int] = {}
        for struct in (found for found in declarations.values() if found.kind == "struct"):
            self._add(struct)

    def _size_and_alignment(self, member: Member) -> tuple[int, int]:
        if member.type in self.sizes and not member.stars:
            return self.sizes[member.type], self._alignments[member.type]
        size = 4 if member.stars else SCALAR_SIZES.get(member.type, 4)
        return size, size

    def _add(self, struct: Declaration) -> None:
        end, widest = 0, 1
        offsets = self.offsets[struct.name] = {}
        for member in struct.members:
            size, alignment = self._size_and_alignment(member)
            offsets[member.name] = rounded_up(end, alignment)
            end, widest = offsets[member.name] + size, max(widest, alignment)
        self.sizes[struct.name] = rounded_up(end, widest)
        self._alignments[struct.name] = widest

    def assertions(self) -> str:
        """C++ that compiles only if the compiler agrees."""
        lines = ["#include <wend/wend.h>"]
        for name, offsets in self.offsets.items():
            lines.append(f"static_assert(sizeof({name}) == {self.sizes[name]});")
            lines += [f"static_assert(offsetof({name}, {field}) == {at});" for field, at in offsets.items()]
        return "\n".join(lines)
