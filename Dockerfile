FROM denoland/deno:2.9.6

WORKDIR /app
COPY . .
RUN deno install --frozen && deno task build && mkdir /data && chown deno /data

USER deno
ENV HOST=0.0.0.0 DATABASE_URL=/data/arcade.db
VOLUME /data
EXPOSE 8000
CMD ["deno", "run", "-A", "tools/start.ts"]
