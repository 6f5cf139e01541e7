//! One game is one game, by whatever way it comes: a game that arrives is matched by its moves.

use alloc::{collections::BTreeMap, string::String, vec::Vec};

use tilewise_rules::Position;

use super::{GameId, Library, Meta, Origin, SavedGame, Vault, keys};

/// What a head tells of a stored game, which rules most of them out unread.
#[derive(Clone, Copy)]
struct Outline {
    meta: Meta,
    seed: Option<u64>,
    position: Position,
}

/// The stored games, by their starting boards.
pub(crate) struct Kin {
    by_start: BTreeMap<String, Vec<Outline>>,
    /// The ids in the backup that is arriving, in order.
    arriving: Vec<GameId>,
}

pub(crate) struct Merged {
    /// Of the stored game that holds the moves.
    pub id: GameId,
    /// Whether any of them were not here.
    pub is_new: bool,
}

impl Kin {
    pub(crate) fn of(vault: &mut Vault, arriving: Vec<GameId>) -> Self {
        let mut by_start: BTreeMap<String, Vec<Outline>> = BTreeMap::new();
        for head in Library::whole(vault).games {
            let outline = Outline { meta: head.meta, seed: head.seed, position: head.position };
            by_start.entry(head.start.board.code()).or_default().push(outline);
        }
        Self { by_start, arriving }
    }

    /// Two games that one device keeps apart, such as a seed played twice, stay apart.
    fn may_be_one(&self, ours: &Outline, theirs: &SavedGame) -> bool {
        let (game, is_import) = (theirs.game(), |meta: &Meta| meta.origin == Origin::Imported);
        if is_import(&ours.meta) || is_import(&theirs.meta) {
            // Only an import is sure not to have been played on since the heads were read.
            let there = game.position_at(ours.position.moves).filter(|_| is_import(&ours.meta));
            return there.is_none_or(|position| position == ours.position);
        }
        let is_apart_there = self.arriving.binary_search_by_key(&ours.meta.id.0, |id| id.0).is_ok();
        (ours.seed, ours.meta.origin.counts()) == (game.seed(), theirs.meta.origin.counts())
            && (ours.meta.created == theirs.meta.created || !is_apart_there)
    }

    /// `theirs` must be whole. `work` grows by the moves that are read.
    pub(crate) fn merge(
        &mut self,
        theirs: SavedGame,
        vault: &mut Vault,
        writer: u32,
        work: &mut usize,
    ) -> Merged {
        let start = theirs.start.board.code();
        let mut outlines = self.by_start.remove(&start).unwrap_or_default();
        let mut shorter: Option<SavedGame> = None;
        let mut longer = None;
        for outline in outlines.iter().filter(|outline| self.may_be_one(outline, &theirs)) {
            let mut ours = SavedGame::load(vault, outline.meta.id);
            let Some(ours) = ours.take_if(|ours| ours.load_earlier(vault)) else { continue };
            let moves = ours.game().last_move();
            *work += moves;
            if goes_on_from(&ours, &theirs) {
                longer = Some(ours);
                break;
            }
            if goes_on_from(&theirs, &ours)
                && shorter.as_ref().is_none_or(|it| it.game().last_move() < moves)
            {
                shorter = Some(ours);
            }
        }
        let is_new = longer.is_none();
        let (mut kept, is_changed) = match longer.or(shorter) {
            Some(ours) => joined(ours, theirs),
            None => (under_a_free_id(theirs, vault), true),
        };
        if is_changed {
            kept.save(vault, writer);
        }
        vault.mark_seen(&kept);
        let (meta, game) = (kept.meta, kept.game());
        outlines.retain(|outline| outline.meta.id != meta.id);
        outlines.push(Outline { meta, seed: game.seed(), position: *game.position() });
        self.by_start.insert(start, outlines);
        Merged { id: meta.id, is_new }
    }
}

/// Two games can share their first moves by chance, which a seed would give away.
fn goes_on_from(longer: &SavedGame, shorter: &SavedGame) -> bool {
    let is_dealt_alike = || match (longer.game().seed(), shorter.game().seed()) {
        (None, Some(_)) => shorter.played_on_as(longer).is_some(),
        _ => true,
    };
    longer.contains(shorter) && is_dealt_alike()
}

/// One of the two goes on from the other. The result takes our place, and has a seed if either had.
/// It comes with whether it differs from ours.
fn joined(ours: SavedGame, theirs: SavedGame) -> (SavedGame, bool) {
    let is_ours_longer = ours.contains(&theirs);
    let (longer, shorter) = if is_ours_longer { (&ours, &theirs) } else { (&theirs, &ours) };
    let seeded = longer.game().seed().is_none().then(|| shorter.played_on_as(longer)).flatten();
    if is_ours_longer && seeded.is_none() {
        return (ours, false);
    }
    let mut kept = seeded.unwrap_or_else(|| longer.clone());
    kept.meta.assisted |= ours.meta.assisted;
    if ours.meta.origin == Origin::Daily && kept.meta.origin == Origin::Played {
        kept.meta.origin = Origin::Daily;
    }
    kept.take_place_of(&ours);
    (kept, true)
}

fn under_a_free_id(mut game: SavedGame, vault: &mut Vault) -> SavedGame {
    let mut ids = (0..1 << 20).map(|step| GameId(game.meta.id.0 ^ step));
    let free = ids.find(|&id| !matches!(vault.raw(&keys::head(id)), Ok(Some(_))));
    game.rename(free.unwrap_or(game.meta.id));
    game
}
