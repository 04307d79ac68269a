-- Each is a tag such as 'pt-BR', whether or not there is a catalogue for it.
ALTER TABLE servers ADD COLUMN language TEXT;         -- as a manager has set it
ALTER TABLE servers ADD COLUMN discord_language TEXT; -- the server's own, as last seen
ALTER TABLE games ADD COLUMN language TEXT;           -- that of whoever started it
ALTER TABLE players ADD COLUMN language TEXT;         -- as last seen
