//! A search that ends in the book's exact values, or else in the network's guesses.

use std::sync::Arc;

use super::book::Book;
use super::by_points::{Node, Values};
use super::network::Network;
use super::tuples::hash;
use crate::search::Reply;

const INDEX_BITS: u32 = 15;
/// A reply that looks worse than the favourite by this many times the favourite's risk is followed
/// half as far.
const DOUBTFUL: f32 = 0.3;
/// And at this many times it is not followed.
const POOR: f32 = 1.0;

#[derive(Clone)]
pub(crate) struct Learnt {
    network: Arc<Network>,
    book: Arc<Book>,
    /// A value is only reused for the same board and reach, so this never changes a result.
    recent: Box<[(u64, f32)]>,
}

impl Learnt {
    pub(crate) fn new(network: Network, book: Book) -> Self {
        Self {
            network: Arc::new(network),
            book: Arc::new(book),
            recent: vec![(0, 0.0); 1 << INDEX_BITS].into(),
        }
    }

    /// How far the network expects a slid board to fall short of a sound one, from 0 to 1.
    pub(crate) fn risk(&mut self, node: Node) -> f32 {
        1.0 - self.guess(node) / self.network.room(node.after, node.total)
    }

    /// A slid board is never empty, so no key is 0.
    #[inline(always)]
    fn key_and_index(node: Node) -> (u64, usize) {
        let key = node.after.0 | u64::from(node.reach) << 48;
        (key, hash(key, INDEX_BITS))
    }

    #[inline(always)]
    fn guess(&mut self, node: Node) -> f32 {
        let (key, index) = Self::key_and_index(Node { reach: 0, ..node });
        if self.recent[index].0 != key {
            self.recent[index] = (
                key,
                self.book
                    .get(node.after)
                    .unwrap_or_else(|| self.network.points(node.after, node.total)),
            );
        }
        self.recent[index].1
    }
}

impl Values for Learnt {
    const IS_EXACT: bool = false;

    #[inline(always)]
    fn known(&mut self, node: Node) -> Option<f32> {
        if node.reach == 0 {
            return Some(self.guess(node));
        }
        let (key, index) = Self::key_and_index(node);
        let (found, points) = self.recent[index];
        if found == key { Some(points) } else { self.book.get(node.after) }
    }

    #[inline(always)]
    fn keep(&mut self, node: Node, points: f32) {
        let (key, index) = Self::key_and_index(node);
        self.recent[index] = (key, points);
    }

    #[inline(always)]
    fn prune(&mut self, replies: &mut [Reply<Node>; 4]) {
        let (mut guesses, mut favourite, mut risk) = ([0.0; 4], 0.0, 0.0);
        for (guess, reply) in guesses.iter_mut().zip(&*replies) {
            let Reply::Open(node, gained) = *reply else { continue };
            let further = self.guess(node);
            *guess = gained + further;
            if *guess > favourite {
                (favourite, risk) =
                    (*guess, 1.0 - further / self.network.room(node.after, node.total));
            }
        }
        for (reply, guess) in replies.iter_mut().zip(guesses) {
            let Reply::Open(node, _) = reply else { continue };
            if favourite - guess > POOR * risk * favourite {
                node.reach = 0;
            } else if favourite - guess > DOUBTFUL * risk * favourite {
                node.reach /= 2;
            }
        }
    }
}
