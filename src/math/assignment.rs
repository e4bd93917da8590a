//! The assignment problem, by the Hungarian method with shortest augmenting paths.

/// For each row a column of its own, so that the scores' sum is greatest. There must be at least
/// as many columns as rows, and every score must be finite.
pub fn best_assignment(
    [rows, columns]: [usize; 2],
    score: impl Fn(usize, usize) -> f64,
) -> Vec<usize> {
    let (mut row_price, mut column_price) = (vec![0.0; rows], vec![0.0; columns + 1]);
    // The extra column holds the row that is being placed.
    let mut owner = vec![None; columns + 1];
    for new_row in 0..rows {
        owner[columns] = Some(new_row);
        let (mut slack, mut came_from) = (vec![f64::INFINITY; columns], vec![columns; columns]);
        let (mut reached, mut column) = (vec![false; columns + 1], columns);
        while let Some(row) = owner[column] {
            reached[column] = true;
            let mut nearest = (f64::INFINITY, column);
            for next in (0..columns).filter(|&it| !reached[it]) {
                let cost = -score(row, next) - row_price[row] - column_price[next];
                if cost < slack[next] {
                    (slack[next], came_from[next]) = (cost, column);
                }
                if slack[next] < nearest.0 {
                    nearest = (slack[next], next);
                }
            }
            for each in 0..=columns {
                match owner[each].filter(|_| reached[each]) {
                    Some(row) => {
                        row_price[row] += nearest.0;
                        column_price[each] -= nearest.0;
                    }
                    None => slack[each] -= nearest.0,
                }
            }
            column = nearest.1;
        }
        while column != columns {
            (owner[column], column) = (owner[came_from[column]], came_from[column]);
        }
    }
    let column_of = |row| owner[..columns].iter().position(|&it| it == Some(row));
    (0..rows).filter_map(column_of).collect()
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;

    fn best_by_trying_all(scores: &[[f64; 6]], taken: u8) -> f64 {
        let Some((row, rest)) = scores.split_first() else {
            return 0.0;
        };
        let free = (0..6).filter(|column| taken & 1 << column == 0);
        let totals = free.map(|column| row[column] + best_by_trying_all(rest, taken | 1 << column));
        totals.fold(f64::MIN, f64::max)
    }

    #[test]
    fn it_is_as_good_as_trying_every_assignment() {
        let mut rng = crate::math::Rng::seed_from_u64(1);
        for rows in (0..=6).cycle().take(140) {
            let mut row = |_| [(); 6].map(|()| f64::from(rng.random_range(-5..5)));
            let scores = Vec::from_iter((0..rows).map(&mut row));
            let mut columns = best_assignment([rows, 6], |row, column| scores[row][column]);
            let total: f64 = scores.iter().zip(&columns).map(|(row, &it)| row[it]).sum();
            assert_eq!(total, best_by_trying_all(&scores, 0));
            columns.sort();
            columns.dedup();
            assert_eq!(columns.len(), rows);
        }
    }
}
