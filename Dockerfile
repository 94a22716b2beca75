FROM node:22-bookworm-slim
ENV NODE_ENV=production HOST=0.0.0.0 DATA_DIR=/data
RUN mkdir /app /data && chown node /app /data
WORKDIR /app
USER node
COPY --chown=node package.json package-lock.json .npmrc ./
RUN npm ci --omit=dev --no-audit --no-fund
COPY --chown=node . .
RUN node cli/makhbar.js build
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=90s CMD ["node", "-e", "fetch('http://127.0.0.1:3000/api/health').then((reply) => process.exit(reply.ok ? 0 : 1))"]
ENTRYPOINT ["node", "cli/makhbar.js"]
CMD ["start"]
