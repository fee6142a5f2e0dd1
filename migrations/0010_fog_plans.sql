-- PostgreSQL plans an SQL function again in every statement that calls it, which cost these far
-- more than running them. PL/pgSQL keeps its plans. Their results are unchanged.

CREATE OR REPLACE FUNCTION map_side_of(campaign uuid, player uuid) RETURNS text
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT side FROM map_seats WHERE campaign_id = campaign AND player_id = player LIMIT 1);
END $$;

CREATE OR REPLACE FUNCTION map_seer(campaign uuid) RETURNS uuid LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT p.id FROM maps m JOIN campaigns c ON c.id = m.campaign_id
            JOIN players p ON p.id = c.umpire_id AND p.active AND p.account_id IS NOT NULL
            WHERE m.campaign_id = campaign AND m.umpire_sees AND map_side_of(campaign, p.id) IS NULL);
END $$;

CREATE OR REPLACE FUNCTION map_confidants(campaign uuid, held uuid) RETURNS uuid[]
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN array_remove(ARRAY(
        SELECT map_seer(campaign)
        UNION SELECT s.player_id FROM map_commands c JOIN map_seats s USING (campaign_id, side)
              WHERE c.command = held
        UNION SELECT player_id FROM entrants WHERE command = held AND dropped_on IS NULL), NULL);
END $$;
