"""The dots that a player sees at a glance, as one move."""

from omino.core.bitboard import Cells, union
from omino.core.grade import Grade
from omino.deduction.deduction import Deduction
from omino.deduction.reason import Claim, Obstacle, Outcome
from omino.deduction.technique import Found, Technique
from omino.genres.evolomino.puzzle import EMPTY
from omino.genres.evolomino.techniques.at_a_glance import keep_apart
from omino.genres.evolomino.techniques.board import SquareBoard
from omino.genres.evolomino.techniques.out_of_reach import CutOff

KEEP_APART: Technique[SquareBoard] = Technique(
    "keep-apart", Grade.EASY, lambda board: board.anchored, keep_apart
)


class AllJoining(Claim):
    blocks: Obstacle
    outcome: Outcome


def obvious_dots(board: SquareBoard, among: Cells) -> Found | None:
    # This is `keep_apart` for every block at once. And a block is connected, so it never covers a
    # cell that empty cells cut off from every arrow.
    bits = board.bits
    beside, joining = board.on_arrows, 0
    for block in bits.parts(board.anchored):
        joining |= (rim := bits.rim(block)) & beside
        beside |= rim
    if not (joining := joining & board.open & among):
        return None
    blocks = board.joined(bits.grow(joining) & board.anchored)
    claims: list[Claim] = [AllJoining(blocks, (joining, EMPTY))]
    reached = bits.flood(board.on_arrows & ~board.empty, bits.all & ~board.empty)
    if cut_off := board.open & ~reached & among:
        claims.append(CutOff((cut_off, EMPTY)))
    pockets = bits.grow(bits.flood(cut_off, bits.all & ~board.empty))
    deduction = Deduction(
        union((joining, blocks, pockets)), tuple(claims), ((joining | cut_off, EMPTY),)
    )
    return Found(KEEP_APART, Grade.EASY, joining & -joining, deduction)
