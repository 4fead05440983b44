# From the repository's root: docker build -f apps/proxy/Dockerfile -t dagc-proxy .
FROM node:20-slim AS build
RUN npm install --global pnpm@10.34.11
WORKDIR /source
COPY . .
RUN pnpm install --frozen-lockfile --filter . --filter "@dagc/proxy..." \
  && pnpm --filter "@dagc/proxy..." run build \
  && pnpm --filter @dagc/proxy deploy --config.inject-workspace-packages=true --prod /app

FROM node:20-slim
COPY --from=build /app /app
USER node
ENV NODE_ENV=production DAGC_HOST=0.0.0.0 DAGC_PORT=8787
EXPOSE 8787
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.DAGC_PORT}/dagc/health`).then((reply) => process.exit(reply.ok ? 0 : 1))"]
ENTRYPOINT ["node", "/app/bin/dagc-server.js"]
