/// Which words hang together: a union-find over their numbers.
#[derive(Clone, Default)]
pub struct Pieces {
    parent: Vec<u32>,
}

impl Pieces {
    /// Makes each of `count` members a piece of its own.
    pub fn reset(&mut self, count: usize) {
        self.parent.clear();
        self.parent.extend(0..count as u32);
    }

    pub fn root(&mut self, mut member: usize) -> usize {
        while self.parent[member] as usize != member {
            self.parent[member] = self.parent[self.parent[member] as usize];
            member = self.parent[member] as usize;
        }
        member
    }

    /// Returns whether they were apart until now.
    pub fn join(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.root(a), self.root(b));
        self.parent[a] = b as u32;
        a != b
    }

    /// Those of `members` that are in the piece holding most of them.
    pub fn largest(&mut self, members: impl Iterator<Item = usize> + Clone) -> Vec<usize> {
        let mut sizes = vec![0; self.parent.len()];
        for member in members.clone() {
            sizes[self.root(member)] += 1;
        }
        let largest = (0..sizes.len()).max_by_key(|&root| sizes[root]);
        members.filter(|&member| Some(self.root(member)) == largest).collect()
    }
}
