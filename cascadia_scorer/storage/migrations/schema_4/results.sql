-- Results are worked out again when the app starts, by today's rules and in today's form.
UPDATE games SET rules_version = 0 WHERE rules_version IS NOT NULL;
