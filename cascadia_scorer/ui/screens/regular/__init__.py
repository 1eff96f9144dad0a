"""One regular's page: `page` puts it together from a module for each of its parts."""
