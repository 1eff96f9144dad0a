-- Finishing a game confirmed its cards, wherever they had come from.
UPDATE games SET setup = json_set(setup, '$.sources', json_object(
    'bear', 'player', 'elk', 'player', 'salmon', 'player', 'hawk', 'player', 'fox', 'player'))
WHERE played IS NOT NULL AND json_valid(setup);
