# A public server with automatic HTTPS. See docs/hosting.md.
services:
  scorer:
    build: .
    restart: unless-stopped
    init: true
    environment:
      CASCADIA_PUBLIC_URL: https://${DOMAIN:?Set DOMAIN in a file named .env}/
      CASCADIA_TRUSTED_PROXY: 172.29.85.0/24,fd5c:ad1a:85::/64 # The network below.
    volumes:
      - games:/data
    logging:
      driver: local # It rotates the log.

  caddy:
    image: caddy:2
    restart: unless-stopped
    environment:
      DOMAIN: ${DOMAIN}
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    logging:
      driver: local

networks:
  default:
    enable_ipv6: true # Without it, every IPv6 visitor would seem to come from one address.
    ipam:
      config:
        - subnet: 172.29.85.0/24
        - subnet: fd5c:ad1a:85::/64

volumes:
  games:
  certificates:
