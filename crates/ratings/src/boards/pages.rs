//! Reading a board. Every query here is one range of one index.

use std::fmt;
use std::str::FromStr;

use parlor_base::ApiError;
use sea_orm::sea_query::{Expr, ExprTrait};
use sea_orm::{DatabaseConnection, DbErr, EntityTrait, PaginatorTrait, QueryFilter, QueryOrder, QuerySelect, Select};

use crate::rows::leader::{Column, Entity, Model};

/// A line's place in the order of its board, after which a page can begin.
#[derive(Clone, Debug)]
pub struct Cursor(i64, i64, String);

impl Cursor {
    pub fn at(line: &Model) -> Self {
        Self(line.merit, line.seniority, line.user_id.clone())
    }

    fn values(&self) -> Expr {
        Expr::tuple([Expr::value(self.0), Expr::value(self.1), Expr::value(self.2.clone())])
    }
}

impl fmt::Display for Cursor {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}.{}.{}", self.0, self.1, self.2)
    }
}

impl FromStr for Cursor {
    type Err = ApiError;

    fn from_str(text: &str) -> Result<Self, ApiError> {
        let mut parts = text.splitn(3, '.');
        let mut read = || Some(Self(parts.next()?.parse().ok()?, parts.next()?.parse().ok()?, parts.next()?.into()));
        read().ok_or_else(|| ApiError::invalid("bad_request", "`after` must be the `next` of an earlier page"))
    }
}

pub struct Board<'a> {
    pub db: &'a DatabaseConnection,
    pub name: String,
}

impl Board<'_> {
    /// Some lines in order, each with its rank. Equal merits share one.
    pub async fn page(&self, after: Option<&Cursor>, limit: u64) -> Result<Vec<(u64, Model)>, DbErr> {
        let lines = self.following(after, limit).all(self.db).await?;
        let Some(first) = lines.first() else { return Ok(Vec::new()) };
        let (mut rank, earlier) = match after {
            None => (1, 0),
            Some(_) => (self.rank(first).await?, self.before(&Cursor::at(first)).count(self.db).await?),
        };
        let mut merit = first.merit;
        let ranked = |(place, line): (u64, Model)| {
            if line.merit != merit {
                (rank, merit) = (place, line.merit);
            }
            (rank, line)
        };
        Ok((earlier + 1..).zip(lines).map(ranked).collect())
    }

    /// Someone's line, and the rank that it has, or would have if they were not a guest.
    pub async fn line_of(&self, user: &str) -> Result<Option<(u64, Model)>, DbErr> {
        let line = Entity::find_by_id((user.to_owned(), self.name.clone())).one(self.db).await?;
        let Some(line) = line.filter(|line| line.merit > 0) else { return Ok(None) };
        Ok(Some((self.rank(&line).await?, line)))
    }

    async fn rank(&self, line: &Model) -> Result<u64, DbErr> {
        Ok(1 + self.above(line.merit).count(self.db).await?)
    }

    fn following(&self, after: Option<&Cursor>, limit: u64) -> Select<Entity> {
        let mut lines = self.above(0);
        if let Some(after) = after {
            lines = lines.filter(order().lt(after.values()));
        }
        lines.order_by_desc(Column::Merit).order_by_desc(Column::Seniority).order_by_desc(Column::UserId).limit(limit)
    }

    fn before(&self, cursor: &Cursor) -> Select<Entity> {
        self.shown().filter(order().gt(cursor.values()))
    }

    fn above(&self, merit: i64) -> Select<Entity> {
        self.shown().filter(column(Column::Merit).gt(merit))
    }

    /// Guests and the banned keep their lines, unseen.
    fn shown(&self) -> Select<Entity> {
        Entity::find()
            .filter(column(Column::Board).eq(self.name.as_str()))
            .filter(parlor_accounts::names_an_account(column(Column::UserId)))
            .filter(parlor_community::names_nobody_banned(column(Column::UserId)))
    }
}

fn column(column: Column) -> Expr {
    Expr::col((Entity, column))
}

fn order() -> Expr {
    Expr::tuple([Column::Merit, Column::Seniority, Column::UserId].map(column))
}

#[cfg(test)]
mod tests {
    use parlor_store::Store;
    use sea_orm::{ConnectionTrait, QueryTrait, Statement};

    use super::*;

    /// 100,000 lines on two boards, in runs of equal merit. Every tenth person is a guest.
    const SEED: &str = "
        WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 49999)
        INSERT INTO users (id, name, guest, created_at) SELECT printf('u%05d', i), 'Someone', i % 10 = 9, i FROM n;
        INSERT INTO leaders (user_id, board, merit, seniority, games)
        SELECT id, board, 500 - created_at / 100, -created_at, 500 FROM users, (SELECT 'a' AS board UNION SELECT 'b')";

    async fn plan(db: &DatabaseConnection, query: Select<Entity>) -> String {
        let statement = query.build(db.get_database_backend());
        let explain = Statement { sql: format!("EXPLAIN QUERY PLAN {}", statement.sql), ..statement };
        let rows = db.query_all_raw(explain).await.unwrap();
        rows.iter().map(|row| row.try_get::<String>("", "detail").unwrap() + "\n").collect()
    }

    #[tokio::test]
    async fn a_large_board_is_paged_and_ranked_by_ranges_of_an_index() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&folder.path().join("parlor.db")).await.unwrap();
        store.writer().execute_unprepared(SEED).await.unwrap();
        let board = Board { db: store.reader(), name: "a".into() };
        let deep = Cursor(100, -40_097, "u40097".into());

        let queries = [
            (board.following(None, 20), "board=? AND merit>?"),
            (board.following(Some(&deep), 20), "(merit,seniority,user_id)<(?,?,?)"),
            (board.before(&deep), "(merit,seniority,user_id)>(?,?,?)"),
            (board.above(100), "board=? AND merit>?"),
        ];
        for (query, range) in queries {
            let plan = plan(board.db, query).await;
            assert!(plan.contains("INDEX leaders_by_board") && plan.contains(range), "{plan}");
            assert!(!plan.contains("SCAN") && !plan.contains("TEMP B-TREE"), "{plan}");
        }

        let page = board.page(Some(&deep), 3).await.unwrap();
        let page: Vec<_> = page.iter().map(|(rank, line)| (*rank, line.user_id.as_str())).collect();
        assert_eq!(page, [(36_001, "u40098"), (36_091, "u40100"), (36_091, "u40101")]);
        assert_eq!(board.line_of("u49998").await.unwrap().unwrap().0, 44_911);
    }
}
