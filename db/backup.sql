-- name: backup_checksum
SELECT encode(sha256(convert_to(:sql, 'UTF8')), 'hex') AS checksum;

-- name: backup_schema_adoption
SELECT format('CREATE SCHEMA IF NOT EXISTS %1$I; SET search_path = %1$I; '
              'ALTER DATABASE %2$I SET search_path = %1$I',
              (parse_ident(:schema))[1], current_database()) AS script;
