# A cluster on one host: PostgreSQL, NATS, two nodes for the web behind nginx, one for Hearts, and two for all else.
#
#   printf 'DB_PASSWORD=%s\nNATS_TOKEN=t%s\n' $(openssl rand -hex 24) $(openssl rand -hex 24) > deploy/.env
#   docker compose -f deploy/compose.yaml up --build
#
# Add PUBLIC_URL and BACKUP_KEY to that file for a real site, and put HTTPS in front of port 8000.

name: parlor

x-parlor: &parlor
  build: { context: .., dockerfile: deploy/Dockerfile }
  environment:
    PARLOR_DATABASE_URL: postgres://parlor:${DB_PASSWORD:?}@postgres/parlor
    PARLOR_NATS_URL: nats://${NATS_TOKEN:?}@nats
    PARLOR_PUBLIC_URL: ${PUBLIC_URL:-http://localhost:8000/}
    PARLOR_TRUSTED_PROXIES: 172.16.0.0/12,192.168.0.0/16
    PARLOR_BACKUP_KEY: ${BACKUP_KEY:-}
  volumes: ['backups:/data']

x-node: &node
  <<: *parlor
  restart: unless-stopped
  stop_grace_period: 15s
  depends_on:
    migrate: { condition: service_completed_successfully }
    nats: { condition: service_started }

services:
  postgres:
    image: postgres:17
    restart: unless-stopped
    environment: { POSTGRES_USER: parlor, POSTGRES_PASSWORD: '${DB_PASSWORD:?}' }
    volumes: ['postgres:/var/lib/postgresql/data']
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=parlor]
      interval: 2s
      retries: 30

  nats:
    image: nats:2
    restart: unless-stopped
    command: [--auth, '${NATS_TOKEN:?}']

  migrate:
    <<: *parlor
    command: [migrate]
    depends_on:
      postgres: { condition: service_healthy }

  web:
    <<: *node
    command: [serve, '--roles=web,accounts']
    deploy: { replicas: 2 }

  hearts:
    <<: *node
    command: [serve, --roles=hearts]

  games:
    <<: *node
    command: [serve, '--roles=jobs,gems,euchre,golf,snell,eras']
    deploy: { replicas: 2 }

  balancer:
    image: nginx:stable
    restart: unless-stopped
    ports: ['127.0.0.1:8000:80']
    depends_on: [web]
    configs: [{ source: balancer, target: /etc/nginx/conf.d/default.conf }]

configs:
  balancer:
    content: |
      map $$http_upgrade $$connection_upgrade { default upgrade; '' close; }
      resolver 127.0.0.11 valid=5s;
      upstream web { zone web 64k; server web:8000 resolve; }
      server {
        client_max_body_size 12m;
        location / {
          proxy_pass http://web;
          proxy_http_version 1.1;
          proxy_set_header Host $$http_host;
          proxy_set_header Upgrade $$http_upgrade;
          proxy_set_header Connection $$connection_upgrade;
          proxy_set_header X-Forwarded-For $$proxy_add_x_forwarded_for;
        }
      }

volumes:
  postgres:
  backups:
